package towerlab.ui.editor;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names of the script API and what they mean, read from its declarations so that the two cannot drift apart. */
final class ApiNames {
    /** {@code signature} is the declaration as it is written. */
    record Name(String word, String signature, String meaning) {}

    private static final Pattern INTERFACE = Pattern.compile("(?ms)^interface (\\w+)[^{\\n]*\\{$(.*?)^}");
    private static final Pattern MEMBER =
            Pattern.compile("(?m)(?:^  /\\*\\* (.*) \\*/\\R)?^  (?:readonly )?((\\w+)[?(:<].*)$");
    private static final Pattern TYPED = Pattern.compile("(?:(\\w+)(?:\\([^()]*\\)|\\[[^\\[\\]]*])?\\.)?(\\w*)$");

    private final Map<String, List<Name>> members = new HashMap<>();

    ApiNames(String declarations) {
        Matcher type = INTERFACE.matcher(declarations);
        while (type.find()) {
            members.put(
                    type.group(1),
                    MEMBER.matcher(type.group(2))
                            .results()
                            .map(m -> new Name(m.group(3), m.group(2), Objects.requireNonNullElse(m.group(1), "")))
                            .toList());
        }
    }

    /** The word that the line ends in. */
    static String begun(String line) {
        Matcher typed = TYPED.matcher(line);
        return typed.find() ? typed.group(2) : "";
    }

    /** What could finish the line. The type of what stands before a dot is guessed from its name. */
    List<Name> after(String line) {
        Matcher typed = TYPED.matcher(line);
        if (!typed.find()) {
            return List.of();
        }
        String owner = Objects.requireNonNullElse(typed.group(1), "").toLowerCase(Locale.ROOT);
        String begun = typed.group(2).toLowerCase(Locale.ROOT);
        List<String> types = owner.isEmpty()
                ? (line.strip().equalsIgnoreCase(begun) ? List.of("Hooks", "Variant") : List.of())
                : owner.equals("game")
                        ? List.of("Game")
                        : owner.matches(".*(player|players|previous|next|after)")
                                ? List.of("Player")
                                : owner.matches(".*(block|blocks|held)")
                                        ? List.of("Spot", "Marks", "Block")
                                        : owner.equals("spot") ? List.of("Spot") : List.of();
        Set<String> seen = new HashSet<>();
        return types.stream()
                .flatMap(type -> members.getOrDefault(type, List.of()).stream())
                .filter(name -> name.word.toLowerCase(Locale.ROOT).startsWith(begun)
                        && !name.word.equals(typed.group(2))
                        && seen.add(name.word))
                .toList();
    }
}

package towerlab.files;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The JSON files that users keep, which their double endings tell apart. */
public enum FileKind {
    SCENE,
    GAME,
    PACK,
    LESSON,
    RESULTS;

    /** Such as {@code .scene.json}. */
    public String ending() {
        return "." + name().toLowerCase(Locale.ROOT) + ".json";
    }

    /** Browsers and mail programs name a second copy "a.game (1).json". */
    public boolean names(Path file) {
        return String.valueOf(file.getFileName()).matches("(?is).*" + endingPattern());
    }

    /** The file's name without this ending. */
    public String stem(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)(?<=.)" + endingPattern() + "$", "");
    }

    private String endingPattern() {
        return "\\." + name() + "([^.\\p{L}][^.]*)?\\.json";
    }

    public static Optional<FileKind> of(Path file) {
        return Stream.of(values()).filter(kind -> kind.names(file)).findFirst();
    }
}

package towerlab.input;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Makes seeded mistakes in a text, for fuzzing a reader. */
public final class Mangler {
    private static final List<Pattern> TOKENS = List.of(
            Pattern.compile("-?\\d[\\d.]*"),
            Pattern.compile("\"[^\"\\n]*\"|\\w+"),
            Pattern.compile("\\[[^\\[\\]]*]|\\{[^{}]*}"));
    private static final List<String> VALUES = List.of(
            "0 -0 1 -1 2 0.5 1e-300 1e300 1e999 NaN -Infinity 4999 2147483648 99999999999999999999 null true [] {} [[]] [0,0,0] [1e-200,0,0] [null] \"\" \"x\" \"1,5\" \"{0}%s\" \"\\ud800\" \"../a\""
                    .split(" ", -1));
    private static final String SIGNS = "\"',;|\t\r\n {}[]:.-+\\/*#`\u00a0\u201c\ufeff\u0130\u2028";

    private Mangler() {}

    /** Feeds the reader damaged copies. It must take each or refuse it in words. Returns how many it took. */
    public static int fuzz(String sample, int rounds, Consumer<String> reader) {
        SplittableRandom random = new SplittableRandom(rounds);
        int taken = 0;
        for (int round = 0; round < rounds; round++) {
            String text = sample;
            for (int left = 1 + random.nextInt(3); left > 0; left--) {
                text = mangle(text, random);
            }
            try {
                reader.accept(text);
                taken++;
            } catch (InputException refusal) {
                if (refusal.getMessage().matches("(?s).*(Exception|com\\.fasterxml|java\\.|Feature).*")) {
                    throw new AssertionError("not in a user's words: " + refusal.getMessage(), refusal);
                }
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError("round " + round + ": " + (text.length() < 2000 ? text : ""), e);
            }
        }
        return taken;
    }

    private static String mangle(String text, SplittableRandom random) {
        List<MatchResult> tokens = TOKENS.get(random.nextInt(TOKENS.size()))
                .matcher(text)
                .results()
                .toList();
        int from = random.nextInt(text.length() + 1), to = Math.min(text.length(), from + random.nextInt(3));
        String put = String.valueOf(SIGNS.charAt(random.nextInt(SIGNS.length())));
        int kind = random.nextInt(10);
        if (kind < 7 && !tokens.isEmpty()) {
            MatchResult token = tokens.get(random.nextInt(tokens.size()));
            from = token.start();
            to = token.end();
            put = kind < 5
                    ? VALUES.get(random.nextInt(VALUES.size()))
                    : tokens.get(random.nextInt(tokens.size())).group();
        }
        return text.substring(0, from) + (kind == 9 ? "" : put) + text.substring(to);
    }
}

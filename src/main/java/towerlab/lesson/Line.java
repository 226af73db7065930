package towerlab.lesson;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import towerlab.input.InputException;
import towerlab.input.Spelling;

/** A piece of a lesson's text that knows where it begins, so that every complaint names the file and the line. */
record Line(String source, int number, String text) {
    private static final Pattern ARROW = Pattern.compile("(?:^|(?<=\\s))(?:->|–>|→)");

    /** What stands before and after an arrow. The second is empty if there is none. */
    record Halves(Line before, Line after) {}

    Line with(String other) {
        return new Line(source, number, other.strip());
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    Halves atArrow() {
        Matcher arrow = ARROW.matcher(text);
        return arrow.find()
                ? new Halves(with(text.substring(0, arrow.start())), with(text.substring(arrow.end())))
                : new Halves(this, with(""));
    }

    /** Its parts between commas. Commas in brackets do not count. */
    List<Line> items() {
        List<Line> items = new ArrayList<>();
        int depth = 0, from = 0;
        for (int i = 0; i <= text.length(); i++) {
            char c = i < text.length() ? text.charAt(i) : ',';
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            if (i == text.length() || (depth == 0 && (c == ',' || c == ';'))) {
                items.add(with(text.substring(from, i)));
                from = i + 1;
            }
        }
        return items.stream().filter(item -> !item.isEmpty()).toList();
    }

    /** The known name that this is, whatever its letter case and spacing. */
    String oneOf(String what, Collection<String> known) {
        return known.stream()
                .filter(name -> plain(name).equals(plain(text)))
                .findFirst()
                .orElseThrow(
                        () -> error("there is no " + what + " " + quoted(text) + ". " + Spelling.advice(text, known)));
    }

    int whole(int min, int max) {
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < min || Integer.parseInt(text) > max) {
            throw error("this must be a whole number from " + min + " to " + max + ", not " + quoted(text) + ".");
        }
        return Integer.parseInt(text);
    }

    static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[\\s_'’-]", "");
    }

    static String quoted(String text) {
        return "\"" + (text.length() > 60 ? text.substring(0, 60) + "..." : text) + "\"";
    }

    InputException error(String cause) {
        return new InputException(source + ":" + number + ": " + cause);
    }
}

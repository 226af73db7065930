package towerlab.input;

import java.util.regex.Pattern;

/** Reads a plain number as it is typed in any country. */
public final class Decimals {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d{1,20}([.,]\\d{0,20})?|[.,]\\d{1,20})");
    private static final Pattern MAYBE_THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");

    private Decimals() {}

    /** With a decimal point or comma. NaN if it is no number. */
    public static double read(String typed) {
        String text = typed.strip().replace('−', '-');
        return NUMBER.matcher(text).matches() ? Double.parseDouble(text.replace(',', '.')) : Double.NaN;
    }

    /** Whether it is like 1,200, whose comma may or may not be decimal. */
    public static boolean ambiguous(String typed) {
        return MAYBE_THOUSANDS.matcher(typed.strip()).matches();
    }

    /** The same, where a comma for thousands would give a value in this range. */
    public static boolean ambiguous(String typed, double min, double max) {
        return ambiguous(typed) && read(typed) * 1000 >= min && read(typed) * 1000 <= max;
    }

    /** Offers both readings of an ambiguous number. */
    public static String choice(String typed) {
        return "Write " + typed.strip().replace(',', '.') + " or "
                + typed.strip().replace(",", "") + ".";
    }
}

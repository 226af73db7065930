package towerlab.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import towerlab.script.ScriptRules;

/** Where variants are found: the shipped ones, and the user's own scripts and packs. */
public final class Variants {
    private static final int MAX_LISTED = 300;

    private Variants() {}

    /** The user's own folder, which is made if need be. */
    public static Path ownFolder() {
        return UserFolders.folder("scripts");
    }

    public static boolean isScript(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).matches(".*\\.m?js");
    }

    /** A script or a pack. */
    public static boolean isVariant(Path file) {
        return isScript(file) || PackFile.isPack(file);
    }

    public static boolean isShipped(Path file) {
        return file.toAbsolutePath()
                .normalize()
                .startsWith(ScriptRules.shipped().toAbsolutePath().normalize());
    }

    /** Exactly what the file says, so that a command gives the same result for everyone. */
    public static ScriptRules load(Path file) {
        return PackFile.isPack(file) ? new ScriptRules(PackFile.read(file), file.toString()) : new ScriptRules(file);
    }

    /** With the user's own versions of the shipped decks. */
    public static ScriptRules loadWithOwnDecks(Path file) {
        return PackFile.isPack(file) ? load(file) : new ScriptRules(file, ownFolder());
    }

    /** The classic game, the other shipped variants, and then the user's. */
    public static List<Path> all() {
        return Stream.of(
                        List.of(ScriptRules.classic()),
                        in(ScriptRules.shipped(), Variants::isVariant),
                        in(ownFolder(), Variants::isVariant))
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    /** The files of a folder, by name; none if it cannot be read. */
    public static List<Path> in(Path folder, Predicate<Path> wanted) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(wanted)
                    .filter(Files::isRegularFile)
                    .sorted(Comparator.comparing(file -> file.toString().replace('.', ' ')))
                    .limit(MAX_LISTED)
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }
}

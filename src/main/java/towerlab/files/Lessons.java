package towerlab.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import towerlab.input.InputException;
import towerlab.input.Shipped;

/** Where lessons are found: the shipped ones, and those in the user's own folder. */
public final class Lessons {
    private static final String FOLDER = "lessons";

    private Lessons() {}

    public static List<Path> shipped() {
        return in(Shipped.folder(FOLDER));
    }

    public static List<Path> all() {
        return Stream.concat(shipped().stream(), in(UserFolders.data().resolve(FOLDER)).stream())
                .toList();
    }

    private static List<Path> in(Path folder) {
        return Folders.list(folder, file -> LessonFile.isLesson(file) && !LessonFile.isReadme(file));
    }

    /** The edition with this hash, among the listed lessons and those beside a file. */
    public static Optional<LessonFile> find(String hash, Path beside) {
        List<Path> near = in(Objects.requireNonNull(beside.toAbsolutePath().getParent()));
        return Stream.concat(all().stream(), near.stream())
                .flatMap(Lessons::readable)
                .filter(file -> file.lesson().hash().equals(hash))
                .findFirst();
    }

    private static Stream<LessonFile> readable(Path file) {
        try {
            return Stream.of(LessonFile.read(file));
        } catch (InputException noLesson) {
            return Stream.empty();
        }
    }

    /** Copies a pack into the user's folder, so that it is still listed tomorrow. */
    public static void keep(LessonFile pack) {
        pack.pack(UserFolders.folder(FOLDER).resolve(pack.lesson().hash().substring(0, 12) + FileKind.LESSON.ending()));
    }
}

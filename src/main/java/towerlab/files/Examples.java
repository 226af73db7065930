package towerlab.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import towerlab.input.InputException;
import towerlab.input.Shipped;

/** The scenes that come with TowerLab, and any that were put beside them. */
public final class Examples {
    private Examples() {}

    /** In the order of their names. */
    public static List<Path> list() {
        Path folder = Shipped.folder("examples");
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(FileKind.SCENE::names).sorted().toList();
        } catch (IOException e) {
            throw new InputException(folder + ": the folder of examples cannot be read.", e);
        }
    }
}

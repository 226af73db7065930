package towerlab.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import towerlab.input.InputException;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void replacesTheFileAndLeavesNothingElse() throws IOException {
        Path file = folder.resolve("a.txt");
        AtomicFile.write(file, "a long first text");
        AtomicFile.write(file, "größe");
        assertEquals("größe", Files.readString(file));
        try (Stream<Path> all = Files.list(folder)) {
            assertEquals(List.of(file), all.toList());
        }
    }

    @Test
    void namesTheCauseWhenItCannotSave() {
        assertTrue(assertThrows(InputException.class, () -> AtomicFile.write(folder.resolve("none/a.txt"), ""))
                .getMessage()
                .contains("folder does not exist"));
        assertTrue(assertThrows(InputException.class, () -> AtomicFile.write(folder, ""))
                .getMessage()
                .contains("is a folder"));
    }
}

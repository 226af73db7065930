package towerlab.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import towerlab.input.InputException;

class InterruptedSaveTest {
    private static final int SIZE = 1 << 20;

    @TempDir
    Path folder;

    /** Saves a megabyte of one letter again and again, with a line for each save, until it cannot. */
    public static void main(String[] args) {
        try {
            while (!System.out.checkError()) {
                AtomicFile.write(Path.of(args[0]), args[1].repeat(SIZE));
                System.out.println("saved");
            }
        } catch (InputException e) {
            System.out.println(e.getMessage());
        }
    }

    private Process saver(String letter, String... wrapper) throws IOException {
        List<String> command = new ArrayList<>(List.of(wrapper));
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path"),
                getClass().getName(),
                folder.resolve("work").toString(),
                letter));
        return new ProcessBuilder(command).start();
    }

    private static String nextLine(Process process) throws IOException {
        return process.inputReader(StandardCharsets.UTF_8).readLine();
    }

    private void assertWhole() throws IOException {
        String text = Files.readString(folder.resolve("work"));
        assertTrue(text.equals(text.substring(0, 1).repeat(SIZE)));
    }

    @Test
    void twoProcessesThatSaveAtOnceAndAreKilledLeaveAWholeFile() throws IOException, InterruptedException {
        List<Process> savers = List.of(saver("a"), saver("b"));
        try {
            for (int i = 0; i < 20; i++) {
                assertEquals("saved", nextLine(savers.get(i % 2)));
                assertWhole();
            }
        } finally {
            for (Process saver : savers) {
                saver.destroyForcibly().waitFor();
            }
        }
        assertWhole();

        Files.writeString(folder.resolve(".towerlab-draft-1"), "half");
        for (String name : folder.toFile().list()) {
            Files.setLastModifiedTime(folder.resolve(name), FileTime.fromMillis(0));
        }
        AtomicFile.write(folder.resolve("work"), "later");
        assertEquals(List.of("work"), List.of(folder.toFile().list()));
    }

    private void assertRefused(String cause, Process saver) throws IOException, InterruptedException {
        try {
            String message = nextLine(saver);
            assertTrue(String.valueOf(message).contains(cause), message);
        } finally {
            saver.destroyForcibly().waitFor();
        }
        assertEquals("saved before", Files.readString(folder.resolve("work")));
        assertEquals(List.of("work"), List.of(folder.toFile().list()));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void runningOutOfRoomHalfwayKeepsTheOldFile() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("work"), "saved before");
        assertRefused("free some space", saver("a", "sh", "-c", "ulimit -f 100 && exec \"$@\"", "sh"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aReadOnlyFolderKeepsTheOldFile() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("work"), "saved before");
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("r-x------"));
        // Root may write anywhere, unless it gives up that right.
        assertRefused(
                "no permission",
                Files.isWritable(folder) ? saver("a", "setpriv", "--bounding-set=-dac_override") : saver("a"));
    }
}

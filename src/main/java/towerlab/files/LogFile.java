package towerlab.files;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Optional;

/** Keeps the details of our own faults, for a bug report. It stays on the user's computer. */
public final class LogFile {
    private static final long MAX_BYTES = 1 << 20;

    private LogFile() {}

    /** It exists only once something has gone wrong. */
    public static Path usual() {
        return UserFolders.data().resolve("towerlab.log");
    }

    /** Returns where it was written. If no file can be, it goes to standard error. */
    public static synchronized Optional<Path> record(Throwable failure) {
        StringWriter entry = new StringWriter();
        PrintWriter out = new PrintWriter(entry);
        out.printf(
                "%s, Java %s, %s %s%n",
                Instant.now(), Runtime.version(), System.getProperty("os.name"), System.getProperty("os.arch"));
        failure.printStackTrace(out);
        out.println();
        try {
            Path file = usual();
            Files.createDirectories(UserFolders.data());
            if (file.toFile().length() > MAX_BYTES) {
                Files.move(file, file.resolveSibling("towerlab.old.log"), StandardCopyOption.REPLACE_EXISTING);
            }
            // A message may hold half a character, which writeString would refuse.
            return Optional.of(Files.write(
                    file,
                    entry.toString().getBytes(StandardCharsets.UTF_8),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND));
        } catch (IOException unwritable) {
            System.err.print(entry);
            return Optional.empty();
        }
    }
}

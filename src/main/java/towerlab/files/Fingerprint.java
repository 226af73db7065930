package towerlab.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import towerlab.input.TextFile;

/** What a file held at one moment, to notice that another window or program has saved over it since. */
public record Fingerprint(Path file, long checksum) {
    private static final long UNREADABLE = -1;

    public static Fingerprint of(Path file) {
        if (!Files.isRegularFile(file)) {
            return new Fingerprint(file, UNREADABLE);
        }
        try (InputStream in = Files.newInputStream(file)) {
            CRC32C sum = new CRC32C();
            sum.update(in.readNBytes(TextFile.MAX_MEGABYTES << 20));
            return new Fingerprint(file, sum.getValue());
        } catch (IOException e) {
            return new Fingerprint(file, UNREADABLE);
        }
    }

    /** Whether saving now would destroy something that was not there then. */
    public boolean outdated() {
        return Files.exists(file) && !of(file).equals(this);
    }
}

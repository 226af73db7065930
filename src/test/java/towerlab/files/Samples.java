package towerlab.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Files as the first release wrote them. They are never edited, since users keep such files. */
final class Samples {
    private Samples() {}

    static String text(String kind) {
        try (InputStream in = Samples.class.getResourceAsStream("version-1." + kind + ".json")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

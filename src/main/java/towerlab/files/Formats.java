package towerlab.files;

import java.nio.file.Path;
import towerlab.input.Field;
import towerlab.input.TextFile;

/** The heading that every saved JSON file starts with. */
final class Formats {
    private Formats() {}

    /** Opens a file of this format, written by this release or an earlier one. */
    static Field open(Path file, String format, int newestVersion) {
        Field root = Field.parse(file.toString(), TextFile.read(file));
        Field name = root.get("format");
        if (!name.isText() || !name.text(1000).strip().equalsIgnoreCase(format)) {
            throw name.error("must be \"" + format + "\". Is this the right file?");
        }
        int version = root.get("version").whole(1, 1_000_000);
        if (version > newestVersion) {
            throw root.get("version")
                    .error("the file is of version " + version
                            + ", from a newer TowerLab. This one reads up to version " + newestVersion
                            + "; update it to open the file.");
        }
        return root;
    }
}

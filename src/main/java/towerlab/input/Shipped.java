package towerlab.input;

import java.nio.file.Path;

/** Where the variants, examples and lessons that come with TowerLab are. */
public final class Shipped {
    private Shipped() {}

    public static Path folder(String name) {
        return Path.of(System.getProperty("towerlab.home", "."), name);
    }
}

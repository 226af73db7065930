package towerlab.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import towerlab.files.PackFile;
import towerlab.files.Variants;
import towerlab.script.ScriptRules;

@Command(name = "pack", description = "Puts a script with its imports and decks into one file to share.")
final class PackCommand implements Callable<Integer> {
    @Mixin
    private Output output = new Output();

    @Parameters(paramLabel = "SCRIPT", description = "The variant.")
    private Path script = Path.of("");

    @Option(names = "--out", required = true, paramLabel = "NAME.pack.json", description = "Where to save it.")
    private Path pack = Path.of("");

    @Override
    public Integer call() {
        output.require(PackFile.isPack(pack), "--out must end in " + PackFile.ENDING + ".");
        try (ScriptRules rules = Variants.load(script)) {
            PackFile.write(pack, rules.bundle());
        }
        output.text("Saved %s", pack);
        output.data(Output.object().put("file", script.toString()).put("pack", pack.toString()));
        return Main.DONE;
    }
}

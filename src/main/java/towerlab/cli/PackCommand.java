package towerlab.cli;

import java.util.concurrent.Callable;
import towerlab.files.PackFile;
import java.nio.file.Path;
import towerlab.script.ScriptRules;
import towerlab.files.Variants;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "pack", description = "Puts a script with its imports and decks into one file to share.")
final class PackCommand implements Callable<Integer> {
    @Mixin private Output output = new Output();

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

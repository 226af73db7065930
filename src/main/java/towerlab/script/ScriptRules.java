package towerlab.script;

import com.fasterxml.jackson.databind.json.JsonMapper;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;
import towerlab.game.Rules;
import towerlab.input.Field;
import towerlab.input.InputException;
import towerlab.input.TextFile;
import towerlab.scene.Tower;

/** Rules from a JavaScript module. Whatever it leaves out comes from the classic rules. */
public final class ScriptRules implements Rules {
    private static final JsonMapper JSON = new JsonMapper();
    private static final String GLUE = """
            (base, own) => {
              const variant = { ...base, ...own };
              const why = (answer) => (answer === true ? null : String(answer || "That is not allowed."));
              const calls = {
                describe: () => variant,
                take: (game) => game.blocks.map((block) => why(variant.canTake(game, block))),
                place: (game, spots) => spots.map((spot) => why(variant.canPlace(game, spot))),
                fall: (game) => variant.onFall(game),
              };
              return (name, json) => JSON.stringify(calls[name](...JSON.parse(json)));
            }""";

    private final Path file;
    private final Context context;
    private final Value dispatch;
    private final Field variant;

    public ScriptRules(Path file) {
        System.setProperty("polyglotimpl.AttachLibraryFailureAction", "ignore");
        this.file = file;
        context = Context.newBuilder("js")
                .allowHostAccess(HostAccess.NONE)
                .allowExperimentalOptions(true)
                .option("engine.WarnInterpreterOnly", "false")
                .option("js.esm-eval-returns-exports", "true")
                .option("js.load", "false")
                .out(System.err)
                .build();
        try {
            dispatch = context.eval("js", GLUE).execute(load(classic()), load(file));
        } catch (PolyglotException e) {
            throw new InputException(file + ": " + e.getMessage(), e);
        }
        variant = call("describe");
    }

    /** The shipped classic rules. */
    public static Path classic() {
        return Path.of(System.getProperty("towerlab.home", "."), "scripts", "classic.js");
    }

    private Value load(Path module) {
        return context.eval(Source.newBuilder("js", TextFile.read(module), module.toString())
                        .mimeType("application/javascript+module")
                        .buildLiteral())
                .getMember("default");
    }

    private Field call(String name, Object... arguments) {
        try {
            return Field.parse(
                    file.toString(),
                    dispatch.execute(name, JSON.valueToTree(arguments).toString())
                            .asString());
        } catch (PolyglotException e) {
            throw new InputException(file + ": " + e.getMessage(), e);
        }
    }

    @Override
    public String name() {
        return variant.get("name").text(100);
    }

    @Override
    public List<String> summary() {
        return variant.get("rules").items(30).stream()
                .map(line -> line.text(500))
                .toList();
    }

    @Override
    public Tower tower() {
        return Tower.CLASSIC.withLevels(variant.get("tower").get("levels").whole(2, 100));
    }

    @Override
    public double standSeconds() {
        return variant.get("standSeconds").number(0, 600);
    }

    @Override
    public Map<String, String> takeRefusals(Situation situation) {
        return refusals(situation.blocks().stream().map(Placed::id).toList(), call("take", situation));
    }

    @Override
    public Map<Spot, String> placeRefusals(Situation situation, List<Spot> spots) {
        return refusals(spots, call("place", situation, spots));
    }

    private static <T> Map<T, String> refusals(List<T> asked, Field answers) {
        Map<T, String> refusals = new HashMap<>();
        List<Field> items = answers.items(asked.size());
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i).present()) {
                refusals.put(asked.get(i), items.get(i).text(500));
            }
        }
        return refusals;
    }

    @Override
    public Outcome afterFall(Situation situation) {
        Field result = call("fall", situation);
        int seats = situation.players().size();
        return new Outcome(seats(result.get("winners"), seats), seats(result.get("losers"), seats));
    }

    private static List<Integer> seats(Field list, int count) {
        return list.items(count).stream().map(seat -> seat.whole(0, count - 1)).toList();
    }

    @Override
    public void close() {
        context.close(true);
    }
}

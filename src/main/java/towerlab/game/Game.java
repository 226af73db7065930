package towerlab.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import towerlab.game.GameView.Phase;
import towerlab.game.GameView.Reason;
import towerlab.game.GameView.Refusal;
import towerlab.physics.Settling;
import towerlab.physics.Simulation;
import towerlab.scene.Block;
import towerlab.scene.Scene;
import towerlab.scene.Tower;

/**
 * One game: whose turn it is, what they may do, and when it is over. Time is counted in steps, so the same setup and
 * commands give the same game. One thread at a time may use it.
 */
public final class Game {
    /** The referee looks, and bots think, every so many steps. */
    private static final int GLANCE_STEPS = 4;

    private final Rules rules;
    private final Setup setup;
    private final Simulation simulation;
    private final Layout layout;
    private final FallWatch watch;
    private final Handling handling;
    private final CarefulBot bot;
    private final List<Event> events = new ArrayList<>();

    private int player;
    private int moves;
    private int levels;
    private Map<Integer, String> refusals = Map.of();
    private @Nullable Refusal refused;
    private @Nullable Placement placement;

    /** The step at which the turn ends by itself, once a block is placed. */
    private long turnEnds = -1;

    /** The blocks whose removal has been allowed to lower the levels above them. */
    private final Set<Integer> lastOfLevel = new HashSet<>();

    private Rules.@Nullable Outcome outcome;

    public Game(Rules rules, Setup setup) {
        this.rules = rules;
        this.setup = setup;
        Tower tower = rules.tower().withSeed(setup.seed());
        Scene scene = Settling.settled(Scene.of(tower.blocks()));
        simulation = new Simulation(scene);
        layout = new Layout(tower, scene);
        watch = new FallWatch(scene.blocks());
        handling = new Handling(simulation);
        bot = new CarefulBot(setup.seed());
        player = setup.first();
        levels = layout.height();
        askWhatMayBeTaken();
        log("turn", Map.of());
    }

    /** A person's command. It takes effect before the next step. */
    public void send(Command command) {
        if (outcome == null && setup.players().get(actor()).bot()) {
            refuse(Reason.BOTS_TURN);
        } else {
            obey(command);
        }
    }

    private void obey(Command command) {
        simulation.wake();
        if (command instanceof Command.Tap tap) {
            touch(tap.block(), command);
        } else if (command instanceof Command.Grab grab) {
            touch(grab.block(), command);
        } else if (command instanceof Command.Drop) {
            drop();
        } else if (command instanceof Command.Draw || command instanceof Command.Relax) {
            handling.send(command);
        } else if (placement != null) {
            refused = placement.obey(command);
        }
    }

    private void touch(int block, Command command) {
        String words = refusals.get(block);
        if (outcome != null) {
            refuse(Reason.GAME_OVER);
        } else if (placement != null) {
            refuse(Reason.ONE_AT_A_TIME);
        } else if (words != null) {
            refused = new Refusal(Reason.RULES, words);
        } else if (handling.stuck() && block != handling.touched()) {
            refuse(Reason.STUCK);
        } else {
            if (turnEnds >= 0) {
                nextTurn();
            }
            refused = null;
            if (command instanceof Command.Tap) {
                log("tap", Map.of("block", id(block)));
            } else {
                allowLevelToDrop(block);
            }
            handling.send(command);
        }
    }

    private void allowLevelToDrop(int block) {
        int level = layout.levelOf(block);
        if (layout.level(level).size() == 1 && lastOfLevel.add(block)) {
            watch.allowDrop(
                    layout.above(level),
                    simulation.scene().blocks().get(block).localBounds().size().z());
        }
    }

    private void drop() {
        if (placement != null) {
            fall(placement.block());
        } else {
            handling.drop();
        }
    }

    public void step() {
        if (outcome == null) {
            referee();
        }
        if (placement != null) {
            carry(placement);
        } else {
            handling.step().ifPresent(this::take);
        }
        simulation.step();
    }

    private void referee() {
        if (simulation.steps() % GLANCE_STEPS == 0) {
            if (!simulation.asleep()) {
                watch.fallen(simulation.blocks(), held()).ifPresent(this::fall);
            }
            if (outcome == null && setup.players().get(actor()).bot()) {
                bot.act(view()).forEach(this::obey);
            }
        }
        if (turnEnds >= 0 && simulation.steps() >= turnEnds) {
            nextTurn();
        }
    }

    private void take(Slide freed) {
        int block = freed.hand.block();
        log("take", Map.of("block", id(block), "level", layout.levelOf(block)));
        layout.remove(block);
        levels = layout.height();
        lastOfLevel.remove(block);
        List<Rules.Spot> spots = new ArrayList<>(layout.freeSpots());
        Map<Rules.Spot, String> barred = rules.placeRefusals(situation(player), spots);
        placement = new Placement(simulation, layout, freed, spots, barred);
    }

    private void carry(Placement carried) {
        if (carried.step()) {
            int block = carried.block();
            Block placed = simulation.blocks().get(block);
            watch.expect(block, placed.withPose(carried.landing()));
            layout.put(block, carried.spot());
            levels = layout.height();
            moves++;
            log(
                    "place",
                    Map.of(
                            "block",
                            id(block),
                            "level",
                            carried.spot().level(),
                            "slot",
                            carried.spot().slot()));
            placement = null;
            refused = null;
            turnEnds = simulation.steps() + Math.round(rules.standSeconds() * Simulation.STEPS_PER_SECOND);
            askWhatMayBeTaken();
        } else if (carried.wasBlocked()) {
            refuse(Reason.NO_ROOM);
        }
    }

    private void nextTurn() {
        player = actor();
        turnEnds = -1;
        log("turn", Map.of());
    }

    private void fall(int block) {
        log("fall", Map.of("block", id(block)));
        handling.drop();
        if (placement != null) {
            placement.drop();
        }
        placement = null;
        refused = null;
        turnEnds = -1;
        outcome = rules.afterFall(situation(player));
    }

    private void askWhatMayBeTaken() {
        Map<Integer, String> byIndex = new HashMap<>();
        rules.takeRefusals(situation(actor()))
                .forEach((id, words) -> byIndex.put(simulation.scene().indexOf(id), words));
        refusals = Map.copyOf(byIndex);
    }

    private Rules.Situation situation(int seat) {
        List<String> names = setup.players().stream().map(Player::name).toList();
        return new Rules.Situation(
                names,
                seat,
                Math.floorMod(seat - 1, names.size()),
                moves,
                layout.slotsPerLevel(),
                layout.describe(simulation.scene()));
    }

    private int actor() {
        return turnEnds >= 0 ? (player + 1) % setup.players().size() : player;
    }

    private int held() {
        return placement != null ? placement.block() : handling.held();
    }

    private String id(int block) {
        return simulation.scene().blocks().get(block).id();
    }

    private void refuse(Reason reason) {
        refused = new Refusal(reason, "");
    }

    private void log(String type, Map<String, Object> details) {
        events.add(
                new Event(type, simulation.steps(), setup.players().get(player).name(), details));
    }

    public boolean over() {
        return outcome != null;
    }

    public int moves() {
        return moves;
    }

    public double seconds() {
        return simulation.seconds();
    }

    /** Whether nothing will change until someone acts. */
    public boolean idle() {
        return simulation.asleep()
                && turnEnds < 0
                && !handling.busy()
                && (over() || !setup.players().get(player).bot());
    }

    public List<Event> events() {
        return List.copyOf(events);
    }

    public GameView view() {
        Placement carried = placement;
        Phase phase = outcome != null
                ? Phase.OVER
                : carried != null
                        ? (carried.placing() ? Phase.PLACING : Phase.CARRYING)
                        : turnEnds >= 0 ? Phase.STANDING : Phase.TAKING;
        return new GameView(
                simulation.scene().withBlocks(simulation.blocks()),
                phase,
                setup.players(),
                player,
                actor(),
                moves,
                levels,
                Math.max(0, turnEnds - simulation.steps()) * Simulation.STEP_SECONDS,
                layout.describe(simulation.scene()),
                refusals,
                refused,
                carried != null ? carried.view() : handling.view(),
                carried != null ? carried.ghosts() : List.of(),
                outcome);
    }
}

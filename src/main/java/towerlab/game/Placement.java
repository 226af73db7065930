package towerlab.game;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import towerlab.game.GameView.Ghost;
import towerlab.game.GameView.Reason;
import towerlab.game.GameView.Refusal;
import towerlab.physics.Simulation;
import towerlab.scene.Block;
import towerlab.scene.Pose;
import towerlab.scene.Vec3;

/** The second half of a move: the player chooses among the free slots while the hand carries the block. */
final class Placement {
    private final Simulation simulation;
    private final Layout layout;
    private Map<Rules.Spot, String> barred = Map.of();

    /** The allowed spots of the lowest level that has any. */
    private List<Rules.Spot> offered;

    private final Carry carry;
    private Rules.Spot spot;
    private Vec3 nudge = Vec3.ZERO;

    Placement(Simulation simulation, Layout layout, Slide freed) {
        this.simulation = simulation;
        this.layout = layout;
        offered = offer(layout.freeSpots(), barred);
        spot = offered.get(offered.size() / 2);
        carry = new Carry(
                simulation,
                freed.hand,
                freed.wayOut(),
                Landing.pose(layout, simulation.blocks(), freed.hand.block(), spot, nudge));
    }

    private static List<Rules.Spot> offer(List<Rules.Spot> spots, Map<Rules.Spot, String> barred) {
        // A block in the hand has to go somewhere, even if the rules bar every spot.
        List<Rules.Spot> allowed = barred.keySet().containsAll(spots)
                ? spots
                : spots.stream().filter(s -> !barred.containsKey(s)).toList();
        return allowed.stream().filter(s -> s.level() == allowed.get(0).level()).toList();
    }

    /** Takes the rules' latest word on where the block may not go. */
    void bar(Map<Rules.Spot, String> value) {
        if (!value.equals(barred) && !carry.placing()) {
            barred = value;
            offered = offer(layout.freeSpots(), barred);
            spot = offered.contains(spot) ? spot : offered.get(offered.size() / 2);
        }
    }

    /** The barred slots beside the offered ones. */
    List<Show.Barred> barred() {
        return barred.entrySet().stream()
                .filter(entry -> entry.getKey().level() == spot.level() && !offered.contains(entry.getKey()))
                .map(entry -> new Show.Barred(
                        Landing.pose(layout, simulation.blocks(), block(), entry.getKey(), Vec3.ZERO),
                        entry.getValue()))
                .toList();
    }

    /** Takes an aim or a place, and says why not if it cannot. */
    @Nullable
    Refusal obey(Command command) {
        if (command instanceof Command.Aim aim && !carry.placing()) {
            Rules.Spot wanted = new Rules.Spot(spot.level(), aim.slot());
            if (!offered.contains(wanted)) {
                String words = barred.get(wanted);
                return words != null ? new Refusal(Reason.RULES, words) : new Refusal(Reason.NO_ROOM, "");
            }
            spot = wanted;
            nudge = aim.nudge();
            steer();
        } else if (command instanceof Command.Place) {
            carry.place();
        }
        return null;
    }

    /** Steers the hand for the next step, and says whether the block has been set down. */
    boolean step() {
        // The tower may still sway, or come down a level.
        if (simulation.steps() % 8 == 0) {
            steer();
        }
        return carry.step();
    }

    private void steer() {
        carry.aim(Landing.pose(layout, simulation.blocks(), block(), spot, nudge));
    }

    int block() {
        return carry.hand.block();
    }

    Rules.Spot spot() {
        return spot;
    }

    Pose landing() {
        return carry.landing();
    }

    boolean placing() {
        return carry.placing();
    }

    boolean wasBlocked() {
        return carry.wasBlocked();
    }

    void drop() {
        carry.hand.open();
    }

    List<Ghost> ghosts() {
        List<Block> blocks = simulation.blocks();
        return offered.stream()
                .map(s -> new Ghost(
                        s.slot(),
                        Landing.pose(layout, blocks, block(), s, s.equals(spot) ? nudge : Vec3.ZERO),
                        s.equals(spot)))
                .toList();
    }

    GameView.HandView view() {
        return new GameView.HandView(
                block(), true, true, false, carry.hand.forceN().length(), 0, 0);
    }
}

/** Turns, the referee, the hand that players share, and bots. */
@NullMarked
package towerlab.game;

import org.jspecify.annotations.NullMarked;

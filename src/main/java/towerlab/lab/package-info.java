/** The Lab without its window: editing, undo, the timeline, the plotted series and what-if. */
@NullMarked
package towerlab.lab;

import org.jspecify.annotations.NullMarked;

/** The panel in which scripts and decks are written. */
@NullMarked
package towerlab.ui.editor;

import org.jspecify.annotations.NullMarked;

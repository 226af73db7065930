/** The Lab in the window. */
@NullMarked
package towerlab.ui.lab;

import org.jspecify.annotations.NullMarked;

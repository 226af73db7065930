/** The window. */
@NullMarked
package towerlab.ui;

import org.jspecify.annotations.NullMarked;

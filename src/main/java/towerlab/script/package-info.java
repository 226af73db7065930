/** Rules written in JavaScript. */
@NullMarked
package towerlab.script;

import org.jspecify.annotations.NullMarked;

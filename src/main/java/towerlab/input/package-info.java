/** What every reader of users' input shares: text decoding, checked JSON fields and the error that names a cause. */
@NullMarked
package towerlab.input;

import org.jspecify.annotations.NullMarked;

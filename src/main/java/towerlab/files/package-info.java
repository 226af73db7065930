/** File formats, their versions and their limits. */
@NullMarked
package towerlab.files;

import org.jspecify.annotations.NullMarked;

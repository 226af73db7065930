/** Why a scene stands or falls, worked out with nothing moving: centers of mass, supports, margins, equilibrium. */
@NullMarked
package towerlab.statics;

import org.jspecify.annotations.NullMarked;

/** A scene in motion. Works in mm, g and s throughout; forces leave the package in newtons. */
@NullMarked
package towerlab.physics;

import org.jspecify.annotations.NullMarked;

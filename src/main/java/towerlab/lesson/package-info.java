/** Lessons without their window: the format, formulas, exercises, marking and worksheets. */
@NullMarked
package towerlab.lesson;

import org.jspecify.annotations.NullMarked;

/** The Lessons place: the list of lessons, a lesson beside its view, practice, and the teacher's tools. */
@NullMarked
package towerlab.ui.lesson;

import org.jspecify.annotations.NullMarked;

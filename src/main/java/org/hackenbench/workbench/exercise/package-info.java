/** Scenes that ask a question: what is given, the answer, a judgement of a student's, and variants. */
@NullMarked
package org.hackenbench.workbench.exercise;

import org.jspecify.annotations.NullMarked;

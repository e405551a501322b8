package org.hackenbench.explain;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.hackenbench.theory.WorkingForm;
import org.hackenbench.value.Form;

/** Something in a step that can be opened. */
public interface Link {
    Sentence label();

    /** This link with each formula of its label changed, and with another change to the steps that it opens. */
    default Link map(UnaryOperator<Sentence.Maths> change, UnaryOperator<List<Step>> opened) {
        return this;
    }

    /** A claim about how two games compare. */
    record Inequality(Sentence label, Form first, Form second) implements Link {
        @Override
        public Link map(UnaryOperator<Sentence.Maths> change, UnaryOperator<List<Step>> opened) {
            return new Inequality(label.map(change), first, second);
        }
    }

    /** Another game, such as an option, which has explanations of its own. */
    record Detail(Sentence label, Form form) implements Link {
        @Override
        public Link map(UnaryOperator<Sentence.Maths> change, UnaryOperator<List<Step>> opened) {
            return new Detail(label.map(change), form);
        }
    }

    /** A form in which the reader may propose the next step. */
    record Attempt(Sentence label, WorkingForm candidate) implements Link {}

    /** The steps behind a step. */
    record Reason(Sentence label, Supplier<List<Step>> steps) implements Link {
        @Override
        public Link map(UnaryOperator<Sentence.Maths> change, UnaryOperator<List<Step>> opened) {
            return new Reason(label.map(change), () -> opened.apply(steps.get()));
        }
    }

    /** One of the cases of a proof, which a class may pick. */
    record Choice(Sentence label, Supplier<Step> step) implements Link {
        @Override
        public Link map(UnaryOperator<Sentence.Maths> change, UnaryOperator<List<Step>> opened) {
            return new Choice(
                    label.map(change), () -> opened.apply(List.of(step.get())).get(0));
        }
    }

    /** A case that is typed. The answer throws {@link IllegalArgumentException}, with the cause, to refuse a reply. */
    record Typed(Sentence label, String question, Function<String, Supplier<Step>> answer) implements Link {
        @Override
        public Link map(UnaryOperator<Sentence.Maths> change, UnaryOperator<List<Step>> opened) {
            return new Typed(
                    label.map(change),
                    question,
                    answer.andThen(
                            step -> () -> opened.apply(List.of(step.get())).get(0)));
        }
    }

    /** A link that is followed by a click on the marks of the picture that have a pick id. */
    record InPicture(String pick, Link link) implements Link {
        @Override
        public Sentence label() {
            return link.label();
        }

        @Override
        public Link map(UnaryOperator<Sentence.Maths> change, UnaryOperator<List<Step>> opened) {
            return new InPicture(pick, link.map(change, opened));
        }
    }
}

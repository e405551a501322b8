package org.hackenbench.value;

import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import java.util.List;
import org.hackenbench.compute.Budget;
import org.jspecify.annotations.Nullable;

/** A form that is made of other forms. Equal ones are one object, and unused ones are collected. */
abstract sealed class InternedForm implements Form
        permits BracesForm, SumForm, MultipleForm, CompoundForm, CallForm, DefinedForm, SidedForm, VariantForm {
    private static final Interner<InternedForm> INTERNED = Interners.newWeakInterner();

    private final List<?> syntax;
    private final int hash;
    private volatile @Nullable Form negative;
    private volatile @Nullable Boolean loopy;
    private volatile @Nullable Boolean recursive;
    private volatile @Nullable Boolean infinite;

    /** The list holds all that tells this form from another of its class. */
    InternedForm(List<?> syntax) {
        this.syntax = syntax;
        hash = GameShape.mix(syntax.hashCode(), syntax.size());
    }

    static Form intern(InternedForm form) {
        return INTERNED.intern(form);
    }

    static List<Form> negated(List<Form> forms) {
        return forms.stream().map(Form::negate).toList();
    }

    abstract Form computeNegative();

    /** The value under normal play. */
    abstract Game solve();

    boolean findLoop() {
        return !isWritten() && parts().stream().anyMatch(part -> part == Pass.PASS || part.isLoopy());
    }

    @Override
    public final boolean isLoopy() {
        Boolean known = loopy;
        if (known == null) {
            known = findLoop();
            loopy = known;
        }
        return known;
    }

    @Override
    public boolean isLong() {
        Boolean known = infinite;
        if (known == null) {
            known = !isWritten() && parts().stream().anyMatch(Form::isLong);
            infinite = known;
        }
        return known;
    }

    @Override
    public boolean isRecursive() {
        Boolean known = recursive;
        if (known == null) {
            known = !isWritten() && parts().stream().anyMatch(Form::isRecursive);
            recursive = known;
        }
        return known;
    }

    @Override
    public final Form negate() {
        Form known = negative;
        if (known == null) {
            Budget.poll();
            known = computeNegative();
            negative = known;
        }
        return known;
    }

    @Override
    @SuppressWarnings("EqualsGetClass")
    public final boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof InternedForm that
                        && hash == that.hash
                        && getClass() == that.getClass()
                        && syntax.equals(that.syntax));
    }

    @Override
    public final int hashCode() {
        return hash;
    }
}

package org.hackenbench.value;

import java.util.ArrayList;
import java.util.List;
import org.hackenbench.compute.Memo;

/** The values of forms under normal play. */
final class FormValues {
    private static final Memo<InternedForm, Game> KNOWN = new Memo<>((form, value) -> 400);

    private FormValues() {}

    static Game of(Form form) {
        if (form instanceof Form.Canonical named) {
            return named.value();
        }
        if (form == Form.Pass.PASS) {
            throw new EndlessPlayException("a player can pass, so play need not end");
        }
        if (form instanceof InternedForm interned) {
            return KNOWN.get(interned, key -> key.isLong() ? LongValues.of(key).requireShort() : key.solve());
        }
        return form instanceof Form.Ruled position
                ? position.solve()
                : LongValues.of(form).requireShort();
    }

    static List<Game> of(List<Form> forms) {
        List<Game> values = new ArrayList<>(forms.size());
        for (Form form : forms) {
            values.add(of(form));
        }
        return values;
    }
}

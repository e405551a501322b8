package org.hackenbench.workbench;

import java.util.List;
import java.util.Optional;
import org.hackenbench.family.form.TypedGame;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.Position;
import org.hackenbench.rules.Sum;
import org.hackenbench.solve.PositionForm;
import org.hackenbench.value.Form;
import org.hackenbench.value.Game;
import org.hackenbench.workbench.lecture.LectureScene;
import org.hackenbench.workbench.lecture.Naming;

/** What is to be explained: some of the table's parts, or the form of a game from elsewhere. */
public record Subject(List<Drawing> parts, Optional<Form> previewed, Naming naming) {
    public Subject(List<Drawing> parts, Optional<Form> previewed) {
        this(parts, previewed, Naming.NONE);
    }

    /** The same for a reader of plain text. */
    public Subject withoutPictures() {
        return new Subject(parts, previewed, Naming.WITHOUT_PICTURES);
    }

    public static Subject of(Game value) {
        return of(Form.of(value));
    }

    public static Subject of(Form form) {
        return new Subject(List.of(), Optional.of(form));
    }

    public static Subject of(Drawing part) {
        return new Subject(List.of(part), Optional.empty());
    }

    /** Laying the positions out may be slow. */
    public static Subject of(Sum sum) {
        return new Subject(sum.terms().stream().map(Position::draw).toList(), Optional.empty());
    }

    public List<Drawing> drawings() {
        return previewed.map(form -> List.of(TypedGame.of(form).draw())).orElse(parts);
    }

    public Sum sum() {
        return LectureScene.sum(drawings());
    }

    public Form form() {
        return previewed.orElseGet(() -> PositionForm.of(sum()));
    }

    /** The value under normal play, which may be slow to find. */
    public Game value() {
        return Game.valueOf(form());
    }
}

package org.hackenbench.workbench.notes;

import java.util.List;
import java.util.stream.Stream;
import org.hackenbench.document.Article;
import org.hackenbench.figure.TextRun;
import org.hackenbench.notation.Definition;
import org.hackenbench.notation.DefinitionTex;
import org.hackenbench.rules.Position;
import org.hackenbench.workbench.formula.Evaluator;

/** The rules of some games as a document states them: in a line of words, or as the formula that defines them. */
final class RuleStatements {
    private RuleStatements() {}

    static List<Article.Block> of(Stream<Position> positions, Evaluator evaluator) {
        return positions.flatMap(position -> of(position, evaluator)).distinct().toList();
    }

    private static Stream<Article.Block> of(Position position, Evaluator evaluator) {
        Definition own = evaluator.definitions().get(position.title());
        return own != null && own.isHeapRule()
                ? Stream.of(new Article.Display(DefinitionTex.of(own)))
                : evaluator.rulesOf(position).stream()
                        .map(rules ->
                                Article.Prose.of(new TextRun(List.of(new TextRun.Piece(rules, TextRun.Style.ITALIC)))));
    }
}

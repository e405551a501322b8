package org.hackenbench.workbench.file;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Ascii;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import org.hackenbench.family.form.TypedGame;
import org.hackenbench.rules.Position;
import org.hackenbench.workbench.formula.Evaluator;

/** Rewrites a scene of format version 1 as one of version 2. */
final class VersionOne {
    private VersionOne() {}

    /** Version 1 passed over fields that it did not know in a scene or a part, so those are left behind. */
    static JsonNode migrate(JsonNode old, Evaluator evaluator) {
        if (!old.path("parts").isArray()) {
            throw new IllegalArgumentException("\"parts\" is missing or is no list");
        }
        ObjectNode scene = Json.MAPPER
                .createObjectNode()
                .put("title", Json.text(old, "title"))
                .put("caption", Json.text(old, "caption"))
                .put("formula", Json.text(old, "formula"));
        ArrayNode parts = scene.putArray("parts");
        old.path("parts")
                .forEach(part -> parts.add(
                        part instanceof ObjectNode object ? object.deepCopy().retain("position", "layout") : part));
        respellNegatives(Json.text(old, "formula"), parts, evaluator);
        if (old.path("view").deepCopy() instanceof ObjectNode view) {
            ObjectNode panes = scene.putObject("panes");
            Optional.ofNullable(view.remove("lattice")).ifPresent(settings -> panes.set("hasse", settings));
            Optional.ofNullable(view.remove("thermograph")).ifPresent(settings -> panes.set("thermograph", settings));
            if (view.path("tab").isTextual()) {
                view.put("tab", Ascii.toLowerCase(view.path("tab").asText().strip()));
            }
            scene.set("view", view);
        } else if (old.has("view")) {
            scene.set("view", old.path("view"));
        }
        return scene;
    }

    /**
     * Where a formula subtracts a function's result, or braces with a position inside, version 1 stored that part by
     * its value. Only solving could match the two, so the part is taken from the formula.
     */
    private static void respellNegatives(String formula, ArrayNode parts, Evaluator evaluator) {
        List<String> stored = Streams.stream(parts)
                .map(part -> part.path("position").asText())
                .toList();
        if (formula.isBlank() || formula.equals(String.join(" + ", stored))) {
            return;
        }
        List<Position> terms = SceneFormat.subject(formula, evaluator).terms();
        for (int i = 0; terms.size() == parts.size() && i < terms.size(); i++) {
            if (terms.get(i) instanceof TypedGame typed
                    && !typed.form().isWritten()
                    && parts.get(i) instanceof ObjectNode part) {
                part.put("position", typed.text());
            }
        }
    }
}

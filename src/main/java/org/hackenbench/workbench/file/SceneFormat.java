package org.hackenbench.workbench.file;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Preconditions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.hackenbench.notation.NotationException;
import org.hackenbench.rules.Drawing;
import org.hackenbench.rules.Sum;
import org.hackenbench.workbench.PartCommands;
import org.hackenbench.workbench.formula.Evaluator;
import org.hackenbench.workbench.lecture.LectureScene;
import org.hackenbench.workbench.lecture.Reveal;
import org.hackenbench.workbench.lecture.Setting;
import org.hackenbench.workbench.lecture.SettingValues;
import org.hackenbench.workbench.lecture.View;
import org.hackenbench.workbench.pane.PaneProvider;
import org.hackenbench.workbench.pane.PaneProviders;

/** A scene as JSON, in the newest version of the format. Reading one solves nothing. */
final class SceneFormat {
    private static final Set<String> FIELDS = Set.of("title", "caption", "formula", "parts", "view", "panes");

    /** What is kept of a view, apart from the panes' own settings. */
    private record StoredView(int part, View.Labels labels, Reveal reveal, String tab, String topic) {
        static StoredView of(View view) {
            return new StoredView(view.part(), view.labels(), view.reveal(), view.tab(), view.topic());
        }
    }

    private SceneFormat() {}

    static ObjectNode write(LectureScene scene) {
        ObjectNode entry = Json.MAPPER
                .createObjectNode()
                .put("title", scene.title())
                .put("caption", scene.caption())
                .put("formula", scene.formula());
        ArrayNode parts = entry.putArray("parts");
        for (Drawing drawing : scene.parts()) {
            ObjectNode part =
                    parts.addObject().put("position", drawing.position().text());
            drawing.layout().ifPresent(layout -> part.set("layout", Json.MAPPER.valueToTree(layout)));
        }
        Json.putChanges(entry, "view", StoredView.of(scene.view()), StoredView.of(View.PLAIN));
        ObjectNode panes = Json.MAPPER.createObjectNode();
        PaneProviders.ALL.forEach(pane -> pane.settings()
                .ifPresent(setting ->
                        Json.putChanges(panes, pane.id(), scene.view().get(setting), setting.usual())));
        return panes.isEmpty() ? entry : entry.set("panes", panes);
    }

    /** Throws {@link IllegalArgumentException} or {@link NotationException} with the place and the cause. */
    static LectureScene read(JsonNode entry, Evaluator evaluator) {
        Json.refuseOthers(entry, FIELDS, "");
        if (!entry.path("parts").isArray() && (entry.has("parts") || !entry.isObject())) {
            throw new IllegalArgumentException("\"parts\" is missing or is no list");
        }
        List<Drawing> parts = new ArrayList<>();
        entry.path("parts").forEach(part -> parts.add(part(part, parts.size() + 1, evaluator)));
        Sum sum = LectureScene.sum(parts);
        String formula = Json.text(entry, "formula", parts.isEmpty() ? "" : sum.text());
        if (!entry.has("parts") && !formula.isBlank()) {
            subject(formula, evaluator).terms().forEach(term -> parts.add(PartCommands.measured(term.draw())));
        } else if (formula.isBlank()
                ? !parts.isEmpty()
                : !(formula.equals(sum.text()) && !parts.isEmpty())
                        && !subject(formula, evaluator).equals(sum)) {
            throw new IllegalArgumentException("\"formula\" is not the sum of its \"parts\"");
        }
        return new LectureScene(
                Json.text(entry, "title", ""), Json.text(entry, "caption", ""), formula, parts, view(entry));
    }

    static Sum subject(String formula, Evaluator evaluator) {
        return evaluator.subject(evaluator.read(formula).root());
    }

    private static View view(JsonNode entry) {
        StoredView stored = Json.readChanges(entry.path("view"), StoredView.class, StoredView.of(View.PLAIN), "view");
        if (PaneProviders.docked(PaneProvider.Dock.TAB).stream()
                .noneMatch(pane -> pane.id().equals(stored.tab))) {
            throw new IllegalArgumentException("\"view.tab\" names no tab");
        }
        View view = new View(stored.part, stored.labels, stored.reveal, stored.tab, stored.topic, SettingValues.USUAL);
        Set<String> known = new HashSet<>();
        for (PaneProvider pane : PaneProviders.ALL) {
            if (pane.settings().isPresent()) {
                known.add(pane.id());
                view = with(view, pane.settings().get(), entry.path("panes").path(pane.id()), "panes." + pane.id());
            }
        }
        Preconditions.checkArgument(!entry.has("panes") || entry.path("panes").isObject(), "\"panes\" is no object");
        Json.refuseOthers(entry.path("panes"), known, "panes.");
        return view;
    }

    private static <S extends Record> View with(View view, Setting<S> setting, JsonNode stored, String name) {
        return view.changing(setting, usual -> Json.readChanges(stored, setting.type(), usual, name));
    }

    private static Drawing part(JsonNode part, int number, Evaluator evaluator) {
        try {
            Json.refuseOthers(part, Set.of("position", "layout"), "");
            Drawing drawing = evaluator.position(Json.text(part, "position")).draw();
            return PartCommands.measured(
                    !part.has("layout")
                            ? drawing
                            : drawing.restored(new Drawing.StoredLayout() {
                                @Override
                                public <T extends Record> T as(Class<T> type) {
                                    return Json.read(part.path("layout"), type, "layout");
                                }
                            }));
        } catch (IllegalArgumentException | NotationException e) {
            throw new IllegalArgumentException("part " + number + ": " + e.getMessage(), e);
        }
    }
}

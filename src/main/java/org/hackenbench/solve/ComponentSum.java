package org.hackenbench.solve;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.hackenbench.compute.Memo;
import org.hackenbench.value.Form;
import org.hackenbench.value.Player;
import org.hackenbench.value.loopy.MoveGraph;

/** A position as the components that are still in play, in no order. Nothing in it is simplified. */
public record ComponentSum(ImmutableMultiset<Form> components) {
    private static final Memo<List<Object>, List<List<Form>>> OPTIONS =
            new Memo<>((question, options) -> 200 + 60L * options.size());

    public static ComponentSum of(Form form) {
        return new ComponentSum(ImmutableMultiset.copyOf(form.components()));
    }

    /** Each is made only when it is read. */
    List<ComponentSum> options(Player player) {
        List<Supplier<ComponentSum>> options = new ArrayList<>();
        for (Form part : components.elementSet()) {
            for (List<Form> option : OPTIONS.get(
                    List.of(part, player),
                    any -> part.options(player).stream()
                            .map(Form::components)
                            .distinct()
                            .toList())) {
                options.add(() -> new ComponentSum(ImmutableMultiset.<Form>builder()
                        .addAll(components)
                        .setCount(part, components.count(part) - 1)
                        .addAll(option)
                        .build()));
            }
        }
        return Lists.transform(options, Supplier::get);
    }

    /** All the positions that play can reach, with this one first. */
    public MoveGraph.Explored<ComponentSum> explore() {
        return MoveGraph.explore(List.of(this), ComponentSum::options);
    }
}

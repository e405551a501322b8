package org.hackenbench.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.hackenbench.plain.Plain;
import org.hackenbench.plain.Samples;

class NimberPlaceTest {
    private static Game sample(Samples samples) {
        return samples.allSmall(samples.below(4))
                .plus(Samples.value(samples.oneOf(List.of("0", "*", "*3", "^", "v*", "^*2", "vv*", "*15", "^*16"))));
    }

    @Property(tries = 150, seed = Samples.SEED)
    void whatTwoPlacesSettleHoldsByTheDefinition(@ForAll long seed) {
        Samples samples = new Samples(seed);
        Game low = sample(samples);
        Game high = sample(samples);
        assertThat(low.isAtMost(high)).isEqualTo(Plain.of(low).isAtMost(Plain.of(high)));
        for (int size = 0; size < 16; size++) {
            int nimber = Game.nimber(size).shape.nimberPlace();
            Plain plain = Plain.of(Game.nimber(size));
            assertThat(NimberPlace.proves(low.shape.nimberPlace(), nimber))
                    .isEqualTo(Plain.of(low).isAtMost(plain));
            assertThat(NimberPlace.refutes(nimber, high.shape.nimberPlace()))
                    .isEqualTo(!plain.isAtMost(Plain.of(high)));
        }
    }
}

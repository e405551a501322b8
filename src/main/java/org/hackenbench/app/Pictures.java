package org.hackenbench.app;

import java.util.HashMap;
import java.util.Map;
import org.hackenbench.drawing.Artist;
import org.hackenbench.family.board.BoardDrawing;
import org.hackenbench.family.board.BoardRules;
import org.hackenbench.family.board.PatternArtist;
import org.hackenbench.family.board.PatternRules;
import org.hackenbench.family.compound.CompoundDrawing;
import org.hackenbench.family.form.FormDrawing;
import org.hackenbench.family.numbers.HeapDrawing;
import org.hackenbench.family.numbers.NumberPosition;
import org.hackenbench.family.numbers.NumberRules;
import org.hackenbench.family.vertex.VertexArtist;
import org.hackenbench.family.vertex.VertexRules;
import org.hackenbench.games.amazons.Amazons;
import org.hackenbench.games.amazons.AmazonsDrawing;
import org.hackenbench.games.cakes.CakeDrawing;
import org.hackenbench.games.cakes.Cakes;
import org.hackenbench.games.chomp.Chomp;
import org.hackenbench.games.chomp.ChompDrawing;
import org.hackenbench.games.clobber.Clobber;
import org.hackenbench.games.clobber.ClobberDrawing;
import org.hackenbench.games.disguises.CoinStrip;
import org.hackenbench.games.disguises.StairDrawing;
import org.hackenbench.games.disguises.Staircase;
import org.hackenbench.games.disguises.StripDrawing;
import org.hackenbench.games.domineering.Cram;
import org.hackenbench.games.domineering.Domineering;
import org.hackenbench.games.domineering.DominoDrawing;
import org.hackenbench.games.graphs.Digraph;
import org.hackenbench.games.graphs.DigraphArtist;
import org.hackenbench.games.hackenbush.Hackenbush;
import org.hackenbench.games.hackenbush.HackenbushArtist;
import org.hackenbench.games.heaps.FibonacciDrawing;
import org.hackenbench.games.heaps.FibonacciNim;
import org.hackenbench.games.heaps.GrundysGame;
import org.hackenbench.games.heaps.HeapDrawings;
import org.hackenbench.games.heaps.LaskersNim;
import org.hackenbench.games.heaps.PartizanDrawing;
import org.hackenbench.games.heaps.PartizanSubtraction;
import org.hackenbench.games.heaps.Wythoff;
import org.hackenbench.games.heaps.WythoffDrawing;
import org.hackenbench.games.konane.Konane;
import org.hackenbench.games.konane.KonaneDrawing;
import org.hackenbench.games.nim.Nim;
import org.hackenbench.games.nim.NimDrawing;
import org.hackenbench.games.octal.Kayles;
import org.hackenbench.games.octal.KaylesDrawing;
import org.hackenbench.games.octal.Octal;
import org.hackenbench.games.octal.OctalDrawing;
import org.hackenbench.games.octal.RepeatingOctal;
import org.hackenbench.games.octal.Subtraction;
import org.hackenbench.games.strips.TopplingDominoes;
import org.hackenbench.games.strips.TopplingDrawing;
import org.hackenbench.games.toads.ToadsAndFrogs;
import org.hackenbench.games.toads.ToadsDrawing;
import org.hackenbench.games.turning.CoinDrawing;
import org.hackenbench.games.turning.CoinTurning;
import org.hackenbench.rules.Position;
import org.hackenbench.solve.CompoundPosition;
import org.hackenbench.solve.TypedGame;

/** Who draws each game. A game that is not listed here has the picture of its family. */
public final class Pictures implements Artist.Table {
    private final Map<Class<?>, Artist<?>> artists = new HashMap<>();

    public Pictures() {
        add(TypedGame.class, FormDrawing::of);
        add(CompoundPosition.class, CompoundDrawing::of);
        add(Hackenbush.class, new HackenbushArtist());
        add(Chomp.class, ChompDrawing::of);

        add(NumberRules.class, (NumberPosition position) -> new HeapDrawing(position));
        add(Nim.class, NimDrawing::of);
        add(Octal.class, OctalDrawing::beads);
        add(RepeatingOctal.class, OctalDrawing::beads);
        add(Subtraction.class, OctalDrawing::matches);
        add(Kayles.class, KaylesDrawing::new);
        add(GrundysGame.class, HeapDrawings::cards);
        add(LaskersNim.class, HeapDrawings::draughts);
        add(PartizanSubtraction.class, PartizanDrawing::new);
        add(Wythoff.class, WythoffDrawing::new);
        add(FibonacciNim.class, FibonacciDrawing::new);
        add(Cakes.class, Artist.inPlay(CakeDrawing::of));
        add(CoinStrip.class, StripDrawing::of);
        add(Staircase.class, StairDrawing::of);

        add(BoardRules.class, BoardDrawing::new);
        add(PatternRules.class, new PatternArtist());
        add(Domineering.class, Artist.inPlay(DominoDrawing::new));
        add(Cram.class, Artist.inPlay(DominoDrawing::new));
        add(Amazons.class, AmazonsDrawing::new);
        add(Clobber.class, ClobberDrawing::new);
        add(Konane.class, KonaneDrawing::new);
        add(ToadsAndFrogs.class, ToadsDrawing::new);
        add(TopplingDominoes.class, TopplingDrawing::new);
        add(CoinTurning.class, Artist.inPlay(CoinDrawing::new));

        add(VertexRules.class, new VertexArtist());
        add(Digraph.class, new DigraphArtist());
    }

    private <P extends Position> void add(Class<?> rules, Artist<P> artist) {
        artists.put(rules, artist);
    }

    @Override
    public Map<Class<?>, Artist<?>> artists() {
        return Map.copyOf(artists);
    }
}

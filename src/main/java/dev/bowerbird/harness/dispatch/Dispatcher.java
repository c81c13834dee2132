package dev.bowerbird.harness.dispatch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Shares a day's slots among the living variants. */
public final class Dispatcher {
    /** Each rank gets this much of the share of the one above. */
    private static final double TAPER = 0.5;

    private final Roster roster;
    private final Standings standings;
    private final List<Member> ranked;

    public Dispatcher(Roster roster, Standings standings) {
        this.roster = roster;
        this.standings = standings;
        this.ranked = roster.ranked(standings);
        if (ranked.isEmpty()) {
            throw new IllegalArgumentException("No variant lives");
        }
    }

    /**
     * The variants for more of a day's slots, in random order, so that none is given the better topics or times.
     *
     * @param given the variants of the slots that the day has already
     */
    public List<String> deal(List<String> given, int more, RandomGenerator random) {
        int budget = given.size() + more;
        double[] owed = shares(budget);
        int[] held = counts(given);
        boolean scarce = budget < ranked.size();
        for (int rank = 0; rank < owed.length; rank++) {
            owed[rank] += (scarce ? ranked.get(rank).credit() : 0) - held[rank];
        }
        List<String> dealt = new ArrayList<>();
        while (dealt.size() < more) {
            int next = IntStream.range(0, owed.length)
                    .boxed()
                    .min(Comparator.comparing((Integer rank) -> scarce || held[rank] > 0)
                            .thenComparingDouble(rank -> -owed[rank]))
                    .orElseThrow();
            owed[next]--;
            held[next]++;
            dealt.add(ranked.get(next).id());
        }
        Collections.shuffle(dealt, random);
        return dealt;
    }

    /** The roster after a day whose slots went to these variants. A day without slots changes nothing. */
    public Roster afterADay(List<String> given) {
        int[] held = counts(given);
        int budget = IntStream.of(held).sum();
        if (budget == 0) {
            return roster;
        }
        double[] shares = shares(budget);
        // The credit of the dead is written off evenly, so that the living's adds up to nothing.
        double surplus = ranked.stream().mapToDouble(Member::credit).average().orElseThrow();
        return roster.map(member -> {
            int rank = member.lives() ? ranked.indexOf(member) : -1;
            if (rank < 0) {
                return member;
            }
            double earned = budget < ranked.size() ? shares[rank] - held[rank] : 0;
            return member.afterADay(held[rank], member.credit() - surplus + earned);
        });
    }

    /** By rank, adding up to the budget. */
    private double[] shares(int budget) {
        int living = ranked.size();
        boolean anyScored = !standings.isNewborn(ranked.getFirst());
        double[] shares = new double[living];
        double[] weights = new double[living];
        for (int rank = 0; rank < living; rank++) {
            boolean newborn = standings.isNewborn(ranked.get(rank));
            shares[rank] = budget >= living ? 1 : newborn ? (double) budget / living : 0;
            weights[rank] = !anyScored ? 1 : newborn ? 0 : Math.pow(TAPER, rank);
        }
        double rest = budget - DoubleStream.of(shares).sum();
        double total = DoubleStream.of(weights).sum();
        for (int rank = 0; rank < living; rank++) {
            shares[rank] += rest * weights[rank] / total;
        }
        return shares;
    }

    private int[] counts(List<String> given) {
        return ranked.stream()
                .mapToInt(member -> Collections.frequency(given, member.id()))
                .toArray();
    }
}

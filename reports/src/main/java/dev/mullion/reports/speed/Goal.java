package dev.mullion.reports.speed;

import dev.mullion.reports.Units;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** A rule for a case. It gives one target for each of Mullion's contenders that it can judge. */
@FunctionalInterface
interface Goal {
  Stream<Target> judge(Field field);

  static Goal timesThePeer(int times) {
    return ahead(times, times + "× the best peer");
  }

  /** A target of {@code times} the best peer, beyond which the aim is to be twice as fast. */
  static Goal aimingForTwice(double times) {
    return ahead(times, (times == 1 ? "not behind" : times + "×") + " the best peer (goal: 2×)");
  }

  private static Goal ahead(double times, String wanted) {
    return against(
        Field::bestPeer,
        (ratio, peer) ->
            verdict(wanted, ratio.inverse().ratioText() + " as fast as " + peer, ratio, 1 / times));
  }

  static Goal withinOfLimit(double times) {
    return against(Field::limit, (ratio, limit) -> within(times, ratio, limit));
  }

  /** Twice the best peer, unless the CPU cannot do that: then near its floor. */
  static Goal twiceThePeerOrFloor() {
    return field -> {
      Optional<Measured> peer = field.bestPeer();
      Optional<Measured> floor = field.limit();
      if (peer.isEmpty() || floor.isEmpty()) {
        return Stream.empty();
      }
      boolean reachable =
          peer.get().nanos().geometricMean() / 2 >= floor.get().nanos().geometricMean();
      return (reachable ? timesThePeer(2) : withinOfLimit(1.15)).judge(field);
    };
  }

  /** Each of Mullion's other contenders is within {@code times} of the first. */
  static Goal allAlike(double times) {
    return field ->
        field.own().stream()
            .skip(1)
            .map(
                own -> {
                  Measured first = field.own().getFirst();
                  Figure ratio = Figure.ratio(own.nanos(), first.nanos());
                  return named(field, own, within(times, ratio, field.name(first)));
                });
  }

  static Goal heapAtMost(int bytes) {
    return field ->
        field.own().stream()
            .<Target>mapMulti(
                (own, targets) -> {
                  Double used = own.bytes();
                  if (used != null) {
                    // JMH's own allocations add a small fraction of a byte.
                    boolean met = Math.round(used) <= bytes;
                    String wanted = "at most " + bytes + " B of heap";
                    targets.accept(
                        named(field, own, new Target(wanted, Units.bytes(used), met, true)));
                  }
                });
  }

  /** Gives {@code target} each of Mullion's times over the rival's, and the rival's name. */
  private static Goal against(
      Function<Field, Optional<Measured>> rival, BiFunction<Figure, String, Target> target) {
    return field ->
        rival.apply(field).stream()
            .flatMap(
                other ->
                    field.own().stream()
                        .map(
                            own -> {
                              Figure ratio = Figure.ratio(own.nanos(), other.nanos());
                              return named(field, own, target.apply(ratio, field.name(other)));
                            }));
  }

  private static Target within(double times, Figure ratio, String other) {
    String wanted = "within " + times + "× of " + other;
    return verdict(wanted, ratio.ratioText() + " the time of " + other, ratio, times);
  }

  private static Target verdict(String wanted, String measured, Figure cost, double most) {
    boolean met = cost.value() <= most;
    return new Target(wanted, measured, met, met ? cost.high() <= most : cost.low() > most);
  }

  /** Says which of Mullion's contenders is meant, where there are several. */
  private static Target named(Field field, Measured own, Target target) {
    String variant = field.name(own).replaceFirst("^Mullion(, )?", "");
    String measured = (variant.isEmpty() ? "" : variant + ": ") + target.measured();
    return new Target(target.wanted(), measured, target.met(), target.certain());
  }
}

package dev.mullion.reports.speed;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The contenders of one case.
 *
 * @param shared the parameters that the case fixes
 */
record Field(List<Measured> all, Set<String> shared) {
  /** Netty with each allocator, and Arrow. */
  private static final int REQUIRED_PEERS = 3;

  List<Measured> own() {
    return with(Contender.Role.MULLION).toList();
  }

  Optional<Measured> limit() {
    return with(Contender.Role.LIMIT).findFirst();
  }

  /** The fastest peer, unless a peer that might have been faster was left out of the run. */
  Optional<Measured> bestPeer() {
    long ran = all.stream().filter(each -> each.method().matches("netty|arrow")).count();
    return ran < REQUIRED_PEERS
        ? Optional.empty()
        : with(Contender.Role.PEER)
            .min(Comparator.comparingDouble(peer -> peer.nanos().geometricMean()));
  }

  String name(Measured contender) {
    return contender.name(shared);
  }

  private Stream<Measured> with(Contender.Role role) {
    return all.stream().filter(each -> each.role() == role);
  }
}

package org.hackenbench.solve;

import java.math.BigInteger;

/**
 * What a theorem says of one heap's rule: from some size on, its Grundy values repeat for ever.
 *
 * @param rule equal for the heaps of one rule
 */
public record ProvedPeriod(Object rule, BigInteger heap, int start, int length) {}

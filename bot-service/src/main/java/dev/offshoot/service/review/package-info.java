/** Internal. A pull request from its draft to its merge. */
@NullMarked
package dev.offshoot.service.review;

import org.jspecify.annotations.NullMarked;

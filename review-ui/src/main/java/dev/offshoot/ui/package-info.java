/** Internal. What each page shows, as records, and the rendering of them. */
@NullMarked
package dev.offshoot.ui;

import org.jspecify.annotations.NullMarked;

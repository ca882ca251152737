"""Every screen. No package here imports another: it opens the other's screens through the router."""

"""Ships that touch: found by swept proxies, then handed to Rapier in small worlds."""

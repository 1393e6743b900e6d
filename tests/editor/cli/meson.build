test_needs += cli

; What the built-in behaviours include. kernel/interface.s lists the routines and variables that they may use.
;
; A behaviour's first byte is called once a tick, with X the actor. It may change A, X and Y.
;
; A call that can load a resource can also move this code. The engine then corrects the return addresses on the stack,
; and takes all that is there for one. So keep no data on the stack, and no address in a variable, across such a call.

.include "common.inc"
.include "engine-interface.inc"

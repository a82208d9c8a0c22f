-- Has wrk send the requests in a file, round and round or each only once, and print its figures as JSON.
local ffi = require("ffi")
ffi.cdef("typedef struct { long seconds, nanoseconds; } moment; int clock_gettime(int, moment *);")

local function now()
  local moment = ffi.new("moment")
  ffi.C.clock_gettime(0, moment)
  return tonumber(moment.seconds) + tonumber(moment.nanoseconds) / 1e9
end

local requests, sent, once, started, thread = {}, 0

function setup(only)
  thread = only
end

function init(args)
  for request in io.open(args[1], "rb"):read("*a"):gmatch("%Z+") do requests[#requests + 1] = request end
  once = args[2] == "once"
  started = now()
end

function request()
  if once and sent == #requests - 1 then
    ran_out_after = now() - started
    wrk.thread:stop()
  end
  sent = sent + 1
  return requests[(sent - 1) % #requests + 1]
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format(
    '{"requests":%d,"seconds":%f,"failures":%d,"p50":%f,"p99":%f,"cpuSeconds":%f}',
    summary.requests,
    thread:get("ran_out_after") or summary.duration / 1e6,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout,
    latency:percentile(50) / 1000,
    latency:percentile(99) / 1000,
    os.clock()
  ))
end

-- wrk's requests to the series "shop". Arguments: the kind of work, a token, and a file of codes.
-- It ends with a line of JSON. Work that needs no Lua for each request or answer is given none, so
-- that wrk stays cheaper than the service.

local threads = {}

function setup(thread)
    table.insert(threads, thread)
end

function init(args)
    local kind, token, file = args[1], args[2], args[3]
    local function post(verb, body, headers)
        headers = headers or {}
        headers["Authorization"] = headers["Authorization"] or "Bearer " .. token
        headers["Content-Type"] = "application/json"
        return wrk.format("POST", "/v1/series/shop/" .. verb, headers, body)
    end

    local codes = {}
    for code in io.lines(file) do
        table.insert(codes, code)
    end
    local health, issue = wrk.format("GET", "/health"), post("issue", '{"count":1}')

    -- Each has a ref of its own, so a code that came round again would be refused.
    local redeemed = 0
    local function redeem()
        redeemed = redeemed + 1
        local code = codes[redeemed % #codes + 1]
        return post("redeem", ('{"code":"%s","ref":"order %d"}'):format(code, redeemed))
    end
    local function check(code, headers)
        return post("check", ('{"code":"%s"}'):format(code), headers)
    end

    local sent = 0
    if kind == "health" then
        wrk.path = "/health"
    elseif kind == "issue" then
        wrk.method, wrk.path, wrk.body = "POST", "/v1/series/shop/issue", '{"count":1}'
        wrk.headers["Authorization"] = "Bearer " .. token
        wrk.headers["Content-Type"] = "application/json"
    elseif kind == "check" then
        local checks = {}
        for i, code in ipairs(codes) do
            checks[i] = check(code)
        end
        request = function()
            sent = sent + 1
            return checks[sent % #checks + 1]
        end
    elseif kind == "redeem" then
        request = redeem
    else
        request = function()
            sent = sent + 1
            local turn, code = sent % 100, codes[math.random(#codes)]
            if turn == 0 then
                return post("check", '{"code":')
            elseif turn == 25 then
                return check(code, { Authorization = ("Bearer tsr_%064x"):format(sent) })
            elseif turn == 50 then
                return check(code, { Connection = "close" })
            elseif turn == 75 then
                return post("issue", '{"count":100}')
            elseif turn % 10 == 1 then
                return redeem()
            elseif turn % 10 == 2 then
                return health
            end
            return turn % 10 >= 8 and issue or check(code)
        end
    end

    statuses = {}
    if kind == "redeem" or kind == "mixed" then
        response = function(status)
            statuses[status] = (statuses[status] or 0) + 1
        end
    end
end

function done(summary)
    local errors, counts = summary.errors, {}
    for status, count in pairs(threads[1]:get("statuses")) do
        table.insert(counts, ('"%d":%d'):format(status, count))
    end
    print(('{"answers":%d,"seconds":%f,"refused":%d,"lost":%d,"statuses":{%s}}'):format(
        summary.requests, summary.duration / 1e6, errors.status,
        errors.connect + errors.read + errors.write + errors.timeout, table.concat(counts, ",")))
end
